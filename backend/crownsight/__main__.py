from crownsight.cli import main

raise SystemExit(main())
