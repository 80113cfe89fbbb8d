"""Records in files, as systems have them."""

import json
import os
import stat
import struct
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import Mock

import pytest

import kortdomino as kd
from kortdomino import records
from kortdomino.series import Series
from tests.helpers import ROOT, play, python, windows_lacks

GAME = kd.new_game(seed=7)


def test_a_failed_dump_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path, game = tmp_path / "game.json", kd.new_game(seed=7)
    records.dump(game, path)

    def disk_full(handle):
        raise OSError("disk full")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="disk full"):
        records.dump(play(game, "trade 0-3"), path)
    assert (records.load(path), list(tmp_path.iterdir())) == (game, [path])


@windows_lacks("file modes")
def test_dump_follows_a_link_and_keeps_permissions(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    records.dump(kd.new_game(), real)
    assert stat.S_IMODE(real.stat().st_mode) == 0o600
    real.chmod(0o640)
    link.symlink_to(real)
    records.dump(game := kd.new_game(), str(link))
    assert (records.load(real), stat.S_IMODE(real.stat().st_mode)) == (game, 0o640)


@windows_lacks("mkfifo")
def test_dump_writes_through_a_named_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor() as pool:
        read = pool.submit(records.load, pipe)
        records.dump(GAME, pipe)
    assert (read.result(), pipe.is_fifo()) == (GAME, True)


def test_dump_leaves_a_read_only_file_alone(tmp_path):
    (path := tmp_path / "game.json").write_text("precious")
    path.chmod(0o444)
    with pytest.raises(PermissionError, match=r"game\.json"):
        records.dump(GAME, path)
    assert path.read_text() == "precious"


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root gives files away")
def test_dump_keeps_the_owner(tmp_path):
    (path := tmp_path / "game.json").touch()
    os.chown(path, 1234, 5678)
    records.dump(GAME, path)
    assert (path.stat().st_uid, path.stat().st_gid) == (1234, 5678)


@windows_lacks("way to sync a folder")
def test_dump_syncs_the_file_before_it_is_in_place_and_the_folder_after(tmp_path, monkeypatch):
    path, synced = tmp_path / "game.json", []
    monkeypatch.setattr(
        os, "fsync", lambda fd: synced.append((stat.S_ISDIR(os.fstat(fd).st_mode), path.exists()))
    )
    records.dump(GAME, path)
    assert synced == [(False, False), (True, True)]


def test_a_kill_while_writing_leaves_the_old_game(tmp_path):
    records.dump(GAME, path := tmp_path / "game.json")
    script = (
        "import os, sys, kortdomino as kd; from kortdomino import records\n"
        "os.fsync = lambda fd: os._exit(9)\n"
        "records.dump(kd.new_game(), sys.argv[1])"
    )
    assert python("-c", script, path, check=False).returncode == 9
    assert records.load(path) == GAME


def test_dump_gives_the_file_a_new_time(tmp_path):
    records.dump(GAME, path := tmp_path / "game.json")
    os.utime(path, (0, 0))
    records.dump(GAME, path)
    assert path.stat().st_mtime > 0


DEVICES = ["/dev/stdout", "/dev/fd/1", "/dev/stderr"]


@pytest.mark.parametrize(
    "name", ["night.json", *(pytest.param(name, marks=windows_lacks("/dev")) for name in DEVICES)]
)
def test_dump_adds_to_redirected_output(tmp_path, name):
    script = "import sys, kortdomino as kd; from kortdomino import records\n"
    script += "records.dump(kd.new_game(seed=7), sys.argv[1])"
    for _ in range(2):
        with (tmp_path / "night.json").open("ab") as file:
            command = [sys.executable, "-c", script, name]
            subprocess.run(command, stdout=file, stderr=file, cwd=tmp_path, check=True)
    assert list(records.load_all(tmp_path / "night.json")) == [GAME, GAME]


def test_a_drive_that_has_no_file_ids_is_not_taken_for_the_screen(tmp_path, monkeypatch, capfd):
    def without_ids(real):
        def stat_without_ids(*arguments, **keywords):
            mode, _, _, *rest = real(*arguments, **keywords)
            return os.stat_result((mode, 0, 0, *rest))

        return stat_without_ids

    records.dump(GAME, path := tmp_path / "game.json")
    with monkeypatch.context() as patch:
        patch.setattr(os, "stat", without_ids(os.stat))
        patch.setattr(os, "fstat", without_ids(os.fstat))
        records.dump(later := GAME.after("trade 5D"), path)
    assert (records.load(path), capfd.readouterr().out) == (later, "")


def test_a_folder_that_refuses_writing_is_tried_once(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "open", refuse := Mock(side_effect=PermissionError))
    with pytest.raises(PermissionError):
        records.dump(GAME, tmp_path / "game.json")
    assert refuse.call_count == 1


def test_a_share_that_refuses_times_modes_and_owners_is_saved_to(tmp_path, monkeypatch):
    records.dump(GAME, path := tmp_path / "game.json")
    with monkeypatch.context() as patch:
        for name in ("utime", "chmod", "chown", "setxattr", "removexattr", "getxattr"):
            patch.setattr(os, name, Mock(side_effect=PermissionError), raising=False)
        records.dump(later := GAME.after("trade 5D"), path)
    assert records.load(path) == later


SERIES = Series.start(kd.make_rules(), seed=7)


def with_variants(names):
    return kd.new_game(seed=7, variants=names.split("+"))


@pytest.mark.parametrize(
    ("old", "new", "meta", "kept"),
    [
        (GAME, GAME.after("trade 5D"), None, {"table": 4}),
        (SERIES, SERIES.resign(0).resign(1).next_game(), None, {"table": 4}),
        (GAME, GAME, {}, {}),
        (GAME, GAME, {"other": 1}, {"other": 1}),
        (GAME, kd.new_game(seed=8), None, {}),
        (GAME, kd.new_game(5, seed=7), None, {}),
        (GAME, with_variants("equal-turns"), None, {}),
        (with_variants("equal-turns"), with_variants("equal-turns:tie_break=true"), None, {}),
        (with_variants("jokers+partners"), with_variants("partners+jokers"), None, {"table": 4}),
        (SERIES, Series.start(kd.make_rules(2), seed=7), None, {}),
        (GAME, SERIES, None, {}),
        (SERIES, GAME, None, {}),
        (SERIES, SERIES.game, None, {}),
    ],
)
def test_saving_again_keeps_the_meta_of_the_same_game_only(tmp_path, old, new, meta, kept):
    records.dump(old, path := tmp_path / "game.json", meta={"table": 4})
    records.dump(new, path, meta=meta)
    assert records.read_meta(path) == kept


@pytest.mark.parametrize("sample", ["v1-finished", "v1-solitaire-no-wilds", "v2-handicap"])
def test_saving_over_an_older_format_keeps_its_meta(tmp_path, sample):
    old = json.loads((ROOT / f"tests/samples/records/{sample}.json").read_text("utf-8")) | {
        "meta": {"table": 4}
    }
    (path := tmp_path / "game.json").write_text(json.dumps(old))
    records.dump(records.load(path), path)
    assert records.read_meta(path) == {"table": 4}


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"format": 3}'])
def test_a_file_that_is_no_record_is_replaced(tmp_path, content):
    (path := tmp_path / "game.json").write_bytes(content)
    records.dump(GAME, path)
    assert records.load(path) == GAME


@pytest.mark.parametrize("form", [str, str.encode, Path])
@pytest.mark.parametrize(
    "use",
    [
        records.load,
        records.load_series,
        lambda path: list(records.load_all(path)),
        lambda path: records.dump(GAME, path),
    ],
)
def test_a_record_that_is_given_as_a_files_name_is_not_quoted(use, form):
    game = kd.new_game()
    with pytest.raises(kd.RecordError, match=r"records\.loads") as caught:
        use(form(records.dumps(game)))
    assert str(game.seed) not in "".join(traceback.format_exception(caught.value))


ACCESS_LIST = "system.posix_acl_access"


def share_with_one_user(path, attribute):
    """Do as `setfacl -m u:1234:rw` does, with nothing for the group."""
    entries = [(1, 6, -1), (2, 6, 1234), (4, 0, -1), (16, 6, -1), (32, 0, -1)]
    access = struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *each) for each in entries)
    try:
        os.setxattr(path, attribute, access)
    except (AttributeError, OSError):
        pytest.skip("this file system has no access lists")
    return access


def test_dump_keeps_an_access_list(tmp_path):
    records.dump(GAME, path := tmp_path / "game.json")
    access = share_with_one_user(path, ACCESS_LIST)
    records.dump(GAME, path)
    assert os.getxattr(path, ACCESS_LIST) == access


def test_dump_takes_no_access_list_from_the_folder(tmp_path):
    records.dump(GAME, path := tmp_path / "game.json")
    path.chmod(0o640)
    share_with_one_user(tmp_path, "system.posix_acl_default")
    records.dump(GAME, path)
    assert ACCESS_LIST not in os.listxattr(path)


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root gives files away")
def test_a_group_that_cannot_be_kept_passes_on_no_rights(tmp_path, monkeypatch):
    records.dump(GAME, path := tmp_path / "game.json")
    os.chown(path, 0, 5678)
    path.chmod(0o660)
    monkeypatch.setattr(os, "chown", Mock(side_effect=PermissionError))
    records.dump(GAME, path)
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


GAMES = [GAME, GAME.after("trade 5D").resign(2), kd.new_game(2, variants=["jokers"], seed=1)]


def as_line(game, **meta):
    return json.dumps(json.loads(records.dumps(game, meta=meta)), ensure_ascii=False)


@pytest.mark.parametrize(
    "data",
    [
        "".join(map(records.dumps, GAMES)).encode(),
        "".join(f"{as_line(game)}\r\n\r\n" for game in GAMES).encode(),
        "".join(map(as_line, GAMES)).encode("utf-16"),
        b"".join(records.dumps(game).encode("utf-8-sig") for game in GAMES),
        "\n".join(as_line(game, notes="æ" * 70_000) for game in GAMES).encode(),
    ],
    ids=["joined", "json-lines", "utf-16", "each-with-a-bom", "larger-than-a-read"],
)
def test_load_all_reads_each_game_and_load_points_to_it(tmp_path, data):
    (path := tmp_path / "games.jsonl").write_bytes(data)
    assert list(records.load_all(path)) == GAMES
    with pytest.raises(kd.RecordError, match=r"records\.load_all") as caught:
        records.load(path)
    assert caught.value.code == "several-records"


def test_load_all_finds_a_record_that_a_read_cuts_at_any_point(tmp_path):
    line = as_line(GAMES[1], a=[True, None, -1.5e3], b="\u00e6\n")
    for cut in range(len(line)):
        (path := tmp_path / "games").write_text(" " * (2**16 - cut) + line, "utf-8")
        assert list(records.load_all(path)) == [GAMES[1]]


def test_load_all_yields_what_precedes_a_damaged_record_and_names_it(tmp_path):
    (path := tmp_path / "games.jsonl").write_text(f"{as_line(GAME)}\n{as_line(GAME)[:-9]}")
    games = records.load_all(path)
    assert next(games) == GAME
    with pytest.raises(kd.RecordError, match="record 2: the record is cut short"):
        next(games)


@pytest.mark.parametrize("ending", [b"\xff", as_line(GAME, a="?").encode().replace(b"?", b"\xff")])
def test_load_all_yields_what_precedes_a_bad_byte(tmp_path, ending):
    (path := tmp_path / "games.jsonl").write_bytes(f"{as_line(GAME)}\n".encode() * 2 + ending)
    games = records.load_all(path)
    assert [next(games), next(games)] == [GAME, GAME]
    with pytest.raises(kd.RecordError, match="record 3: the record is cut short or is not JSON"):
        next(games)


def test_load_all_gives_each_game_of_a_series(tmp_path):
    series = Series.start(kd.make_rules(2)).resign(0).next_game()
    records.dump(series, path := tmp_path / "series.json")
    assert list(records.load_all(path)) == [*series.finished_games, series.game]


@windows_lacks("setrlimit")
def test_a_record_of_many_tiny_lists_is_refused_before_it_fills_the_memory():
    script = (
        "import resource, kortdomino as kd; from kortdomino import records\n"
        "meta = '{\"a\": [%s[]]}' % ('[[]],' * 12_600_000)\n"
        "text = records.dumps(kd.new_game()).replace('{}', meta)\n"
        "resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))\n"
        "try: records.loads(text.encode())\n"
        "except kd.RecordError as error: print(len(text) // 10**6, error.code)"
    )
    assert python("-c", script).stdout == "63 too-large\n"
