from paiyou.cli import main

main()
