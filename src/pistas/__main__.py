from pistas.cli import main

main()
