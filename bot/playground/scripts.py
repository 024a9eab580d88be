"""Lines added to the scripts of SimCord's page: for each script, what follows which line."""

ADDITIONS = {
    "commands.js": {
        "function handleKey(event) {": """
            // Enter sends a name typed in full, if the command needs nothing more. Tab picks it.
            const whole = (entry) =>
              entry.invocation === query.trim() && !entry.options.some((one) => one.required);
            if (event.key === "Enter" && mode === "browsing" && matches.some(whole)) closeBrowse();
        """,
    },
    "timeline.js": {
        "observer.observe(ui.timeline);": """
            let viewer = null, touched = -Infinity;
            const follow = () => {
              touched = -Infinity;
              state.scrollIntent = { policy: "bottom" };
            };
            const touch = (event) => {
              if (!event.type.startsWith("pointer") || event.target === ui.timeline) {
                touched = performance.now();
              }
            };
            for (const kind of ["wheel", "touchmove", "keydown", "pointerdown", "pointermove"]) {
              ui.timeline.addEventListener(kind, touch, { passive: true });
            }
            // Whoever sends something wants to see the reply.
            document.addEventListener("submit", follow, true);
        """,
        "function renderChannelTimeline(snapshot, previousTargetId, force = false) {": """
            if (viewer !== snapshot.viewerId) { viewer = snapshot.viewerId; follow(); }
        """,
        "function captureScrollIntent() {": """
            // Only a person leaves the end of the channel. A picture that loads does not.
            if (state.scrollIntent?.policy === "bottom" && performance.now() - touched > 1000) {
              return state.scrollIntent;
            }
        """,
    },
}
