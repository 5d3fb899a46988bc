"""Work outside any request: the job queue, periodic tasks, schedules, and watching for changes."""
