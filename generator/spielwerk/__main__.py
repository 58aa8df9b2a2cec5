from spielwerk.cli import main

main(prog_name="spielwerk")
