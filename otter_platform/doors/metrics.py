"""What a worker has done, and what waits in the queue, for Prometheus."""

import os
from collections.abc import Iterator
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from sqlalchemy import case, func, select

from otter_platform.background.queue import Queue
from otter_platform.background.runner import Runner
from otter_platform.host.platform import Platform
from otter_platform.model import clock
from otter_platform.operations.logs import Trace
from otter_platform.storage.schema import jobs

_SECONDS = (0.005, 0.025, 0.1, 0.5, 2.5, 10)


class Metrics:
    """Get it with `platform.shared(Metrics)`. No label holds what a caller wrote, so their number is bounded."""

    def __init__(self, platform: Platform) -> None:
        self._platform, self._worker = platform, str(os.getpid())
        self.registry = registry = CollectorRegistry()
        labels = ("worker", "method", "route", "operation", "status")
        self._requests = Counter("otter_requests", "Requests answered", labels, registry=registry)
        self._seconds = Histogram(
            "otter_request_seconds",
            "Time until a reply began",
            ("worker", "route"),
            buckets=_SECONDS,
            registry=registry,
        )
        # Finding a series by its labels takes longer than counting in it.
        self._requests_with, self._seconds_with = cache(self._requests.labels), cache(self._seconds.labels)
        ProcessCollector(registry=registry)
        registry.register(self)

    def count_request(self, method: str, trace: Trace, status: int, seconds: float) -> None:
        route = trace.route or ""
        self._requests_with(self._worker, method, route, trace.operation or "", status).inc()
        self._seconds_with(self._worker, route).observe(seconds)

    def collect(self) -> Iterator[Metric]:
        attempts = CounterMetricFamily("otter_job_attempts", "Attempts", labels=("worker", "handler", "outcome"))
        for (handler, outcome), count in self._platform.shared(Queue).outcomes.copy().items():
            attempts.add_metric((self._worker, handler, outcome), count)
        is_healthy = self._platform.shared(Runner).state() == "ok"
        yield attempts
        yield GaugeMetricFamily("otter_queue_healthy", "1 unless /health reports the queue", float(is_healthy))
        yield from self._backlog()

    def _backlog(self) -> Iterator[Metric]:
        """These come from the database, so every worker gives the same."""
        now = clock.now()
        due = GaugeMetricFamily("otter_jobs_due", "Jobs that wait for a thread", labels=("handler",))
        wait = GaugeMetricFamily("otter_job_wait_seconds", "How long the oldest has been due", labels=("handler",))
        given_up = GaugeMetricFamily("otter_jobs_given_up", "Jobs given up in the last 30 days", labels=("handler",))
        counts = func.count(case((jobs.c.run_at <= now, 1))), func.count(case((jobs.c.run_at.is_(None), 1)))
        with self._platform.database.read() as conn:
            rows = conn.execute(select(jobs.c.handler, *counts, func.min(jobs.c.run_at)).group_by(jobs.c.handler)).all()
        for handler, due_now, lost, first in rows:
            due.add_metric((handler,), due_now)
            wait.add_metric((handler,), (now - first).total_seconds() if due_now else 0)
            given_up.add_metric((handler,), lost)
        yield from (due, wait, given_up)
