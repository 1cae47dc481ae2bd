from doceval_tui.cli.group import start

start()
