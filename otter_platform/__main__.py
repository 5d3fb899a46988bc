from otter_platform.doors.cli import main

if __name__ == "__main__":
    main()
