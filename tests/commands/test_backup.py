from tests.support.command import jsonl, parsed


async def test_a_person_is_still_known_after_a_move_to_another_server(shell, redis_server):
    await shell.run("chat", "--jsonl", stdin=jsonl({"user": "a", "text": "hi"}, {"user": "a", "text": "yes"}))
    assert "Saved 1 conversation to copy" in (await shell.run("backup", "copy"))[1]
    copy = shell.folder / "copy"
    saved = copy.read_bytes()
    assert copy.stat().st_mode & 0o777 == 0o600
    assert "--replace" in (await shell.run("backup", "copy"))[2]
    assert "does not open" in (await shell.run("backup", "copy", "--replace", OTHERCHAIR_SECRET_KEY="wrong"))[2]
    assert copy.read_bytes() == saved

    there = {"REDIS_URL": redis_server.url}
    assert "does not open" in (await shell.run("restore", "copy", OTHERCHAIR_SECRET_KEY="wrong", **there))[2]
    assert redis_server.command("DBSIZE") == 0
    assert (await shell.run("restore", "copy", **there))[:2] == (0, "Restored 1 conversation.\n")
    _, out, _ = await shell.run("chat", "--jsonl", stdin=jsonl({"user": "a", "text": "/start"}), **there)
    assert parsed(out)[-1]["awaiting"] == "worry"
