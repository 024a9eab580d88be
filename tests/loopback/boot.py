"""Run as `boot.py HOST MODULE`: points discord.py at the stand-in, and allows no other host."""

import runpy
import sys

import discord
import yarl


def loopback_only(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host != "127.0.0.1":
        raise RuntimeError(f"Refused a connection to {host}")


if __name__ == "__main__":
    sys.addaudithook(loopback_only)
    _, host, module = sys.argv
    discord.http.Route.BASE = f"http://{host}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{host}/ws")
    sys.argv = [module]
    runpy.run_module(module, run_name="__main__", alter_sys=True)
