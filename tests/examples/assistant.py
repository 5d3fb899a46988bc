REFUSALS = {
    "ask_assistant": "Models",
    **dict.fromkeys(("show_conversation", "stop_assistant", "delete_conversation"), "no such conversation"),
}
