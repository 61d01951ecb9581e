from gaolkit.cli import main

main()
