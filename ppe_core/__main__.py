from ppe_core.cli import main

raise SystemExit(main())
