"""Lines added to the scripts and styles of SimCord's page: for each file, what follows what."""

ADDITIONS = {
    "app.js": {
        "const assets = createAssets({ headers: () => authHeaders() });": """
            const placePicker = Object.assign(
              document.createElement("select"), { id: "channel-picker", ariaLabel: "Channel" });
            const languagePicker = Object.assign(
              document.createElement("select"), { id: "language-picker", ariaLabel: "Language" });
            // A redraw replaces a message's buttons, so one under a finger would lose its tap.
            let lifted = null, lift = () => {};
            addEventListener("pointerdown", (event) => {
              lift();
              if (event.target.closest(".component-button")) {
                lifted = new Promise((resolve) => { lift = resolve; });
              }
            }, true);
            for (const kind of ["pointerup", "pointercancel", "contextmenu"]) {
              addEventListener(kind, () => setTimeout(lift, 50), true);  // the click comes first
            }
            // The old picture stays until the new one can be drawn at once, at its full size.
            let decoded = new Map();
            async function whenReadyToShow(snapshot) {
              assets.update({ ...state.snapshot?.assets, ...snapshot.assets });
              const pictures = Object.values(snapshot.assets).filter(
                (asset) => asset.contentType.startsWith("image/") && asset.available);
              const next = new Map();
              await Promise.allSettled(pictures.map(async (asset) => {
                const src = await assets.load(asset.id);
                const image = decoded.get(src) ?? Object.assign(new Image(), { src });
                if (!decoded.has(src)) await image.decode();
                next.set(src, image);
                asset.displayWidth = image.naturalWidth;
                asset.displayHeight = image.naturalHeight;
              }));
              decoded = next;
              await lifted;
              return snapshot;
            }
        """,
        'request("/api/state", "GET", undefined, state.contextId, signal)': (
            ".then(whenReadyToShow)"
        ),
        "function updatePickers(snapshot) {": """
            const places = (snapshot.places ?? []).map(
              ({ id, name, thread }) => new Option(thread ? `↳ ${name}` : name, id));
            if (places.length !== placePicker.length) placePicker.replaceChildren(...places);
            placePicker.value = snapshot.channelId;
            const languages = Object.entries(snapshot.languages ?? {}).map(
              ([locale, name]) => new Option(name, locale));
            if (!languagePicker.length) languagePicker.replaceChildren(...languages);
            languagePicker.value = snapshot.language;
        """,
        'dispatch("viewer", { viewer_id: ui.viewer.value }));': """
            // A channel is entered as a person is: all that the page shows is replaced.
            const enter = (id) => dispatch("viewer", { viewer_id: state.viewerId, channel_id: id });
            ui.channelName.before(placePicker, languagePicker);
            languagePicker.addEventListener("change", () => dispatch(
              "viewer", { viewer_id: state.viewerId, language: languagePicker.value }));
            placePicker.addEventListener("change", () => enter(placePicker.value));
            ui.messageList.addEventListener("click", (event) => {
              const link = event.target.closest("a")?.href ?? "";
              const id = event.target.dataset.channel
                ?? link.match(/^https:..discord.com.channels.[0-9]+.([0-9]+)/)?.[1];
              if (!id) return;
              event.preventDefault();
              enter(id);
            });
        """,
    },
    "actions.js": {
        "let busyDeferred = false;": " const waiting = [];",
        "function dispatch(kind, extra = {}, metadata = null) {": """
            // SimCord drops what a person does while the page is busy. Here it waits its turn.
            const each = ["send_message", "viewer"];
            // As on Discord, one of these takes no second tap while it is being answered.
            const once = ["click", "select", "run_command", "modal_submit"];
            if ([...each, ...once].includes(kind) && admissionBlocked()) {
              const controlKey = extra.control_key ?? null;
              const same = (other) => other?.kind === kind && other.controlKey === controlKey;
              if (each.includes(kind) || ![pending, ...waiting].some(same)) {
                if (controlKey) extra = { seen_revision: context.publishedRevision, ...extra };
                waiting.push({ kind, controlKey, extra, metadata });
              }
              return;
            }
        """,
        "function drain() {": """
            if (waiting.length && !admissionBlocked()) {
              const { kind, extra, metadata } = waiting.shift();
              return dispatch(kind, extra, metadata);
            }
        """,
    },
    "select-drafts.js": {
        "function commitDropdown(key) {": """
            // A choice is not refused while the page is busy, since it can wait as a tap does.
            Object.assign(state, { pendingAction: null, blocked: false });
        """,
        'dispatch("select", { control_key: key, values });': """
            // A choice that has been sent is forgotten, so that the menu can offer it again.
            if (!dropdown.modal) state.drafts.delete(key);
        """,
    },
    "composer.js": {
        "reply_to_id: state.replyToId,\n      });": """
            // A sent line leaves the box at once, so that the next is not added to it.
            setValue("");
            onInput();
            if (state.replyToId) cancelMode();
        """,
    },
    "preview.css": {
        # SimCord turns every button under the pointer blue, which is how a picked card looks.
        ".button-primary:hover:not(:disabled) { background: #4452bb; }": """
            button.component-button.button-style-2:hover:not(:disabled) { background: #42434a; }
            button.component-button.button-style-3:hover:not(:disabled) { background: #006c37; }
            button.component-button.button-style-4:hover:not(:disabled) { background: #a9232e; }
        """,
        ".channel-message-list { padding: 12px 0; }": """
            #channel-name { display: none; }
            #channel-picker, #language-picker {
              field-sizing: content; max-width: 100%; min-height: 32px; border: 0;
              background: #313338; color: inherit; font: inherit; font-weight: 600;
            }
            #language-picker { order: 1; margin-left: auto; font-weight: 400; }
            [data-channel] { cursor: pointer; }
        """,
    },
    "commands.js": {
        "function handleKey(event) {": """
            // Enter sends a name typed in full, if the command needs nothing more. Tab picks it.
            // It also sends any line while there is no list to pick from yet.
            const whole = (entry) =>
              entry.invocation === query.trim() && !entry.options.some((one) => one.required);
            const sendable = () => catalogState === "loading" || matches.some(whole);
            if (event.key === "Enter" && mode === "browsing" && sendable()) closeBrowse();
        """,
    },
    "text.js": {
        'if (token.type === "mention" || token.type === "command") {': """
            if (token.kind === "channel") {
              target.appendChild(node("span", "mention", token.label)).dataset.channel = token.id;
              continue;
            }
            // A tap on a command puts it in the composer, as on Discord.
            if (token.type === "command") {
              const link = node("span", "command-mention", token.label);
              link.style.cursor = "pointer";
              link.addEventListener("click", () => {
                const composer = document.querySelector("textarea");
                composer.focus();
                composer.value = token.label;
                composer.dispatchEvent(new Event("input", { bubbles: true }));
              });
              target.append(link);
              continue;
            }
        """,
        'const time = node("time", "discord-timestamp", rendered);': """
            // A countdown runs between edits, as on Discord.
            if (style === "R") setTimeout(() => {
              if (!time.isConnected) return;
              const later = document.createDocumentFragment();
              renderTimestamp(later, token, { ...options, presentationTime: Date.now() });
              time.replaceWith(later);
            }, 1000);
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
            const now = `${snapshot.viewerId} in ${snapshot.channelId}`;
            if (viewer !== now) { viewer = now; follow(); }
        """,
        "function captureScrollIntent() {": """
            // Only a person leaves the end of the channel. A picture that loads does not.
            if (state.scrollIntent?.policy === "bottom" && performance.now() - touched > 1000) {
              return state.scrollIntent;
            }
        """,
    },
}
