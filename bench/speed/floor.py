"""The baseline ("floor"): a bare Flask-SQLAlchemy app that writes or reads one row through the ORM.

It uses the same stack as Otter Boards, and its writes are equally durable.
"""

import argparse
import os
from pathlib import Path
from typing import Any, cast

import uvicorn
from a2wsgi import WSGIMiddleware
from flask import Flask, request
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import event
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    pass


class Row(Base):
    __tablename__ = "rows"

    id: Mapped[int] = mapped_column(primary_key=True)
    title: Mapped[str]


def create_app() -> Flask:
    app, url = Flask("floor"), os.environ["FLOOR_DATABASE_URL"].replace("postgresql:", "postgresql+psycopg:")
    app.config["SQLALCHEMY_DATABASE_URI"] = url or f"sqlite:///{Path('floor.db').resolve()}"
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {"pool_pre_ping": bool(url)}
    db = SQLAlchemy(app, model_class=Base)
    with app.app_context():
        if not url:
            pragmas = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL"
            event.listen(db.engine, "connect", lambda connection, _: connection.executescript(pragmas))
        db.create_all()
        db.session.add(Row(title="First"))
        db.session.commit()

    @app.post("/rows")
    def write() -> dict[str, Any]:
        db.session.add(row := Row(title=request.get_json()["title"]))
        db.session.commit()
        return {"id": row.id, "title": row.title}

    @app.get("/rows/<int:number>")
    def read(number: int) -> dict[str, Any]:
        row = db.get_or_404(Row, number)
        return {"id": row.id, "title": row.title}

    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int)
    asgi: Any = WSGIMiddleware(cast(Any, create_app()))
    uvicorn.run(asgi, port=parser.parse_args().port, log_level="warning", access_log=False, ws="none")
