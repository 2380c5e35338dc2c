from whilst.cli.main import main

raise SystemExit(main())
