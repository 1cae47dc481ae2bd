from doceval_tui.cli.group import main

main(prog_name="doceval")
