import os
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from auslan_anim.editing import poses, user_signs_folder
from auslan_anim.editing.document import Document, new_sign
from auslan_anim.editing.exchange import export_sign, read_notation
from auslan_anim.editing.folders import recovery_folder
from auslan_anim.editing.saving import ChangedOnDiskError
from auslan_anim.editing.search import Index, Query
from auslan_anim.editing.workspace import Workspace
from avcore.errors import LipsignError
from avcore.files import home
from vocab.dictionary import Dictionary
from vocab.handshapes import Handshape
from vocab.signfile import load_sign

TYPED = "# mine\nversion: 1\ngloss:  ZIP\nenglish: zip, fasten\nform:\n  - dominant: hook, at chin  # here\n"
SIGML = """<sigml><hns_sign gloss="hello"><hamnosys_manual><hamfist/><hamextfingeru/><hampalmd/><hamchest/>
</hamnosys_manual></hns_sign><hns_sign gloss="odd"><hamnosys_manual><hammoveo/></hamnosys_manual></hns_sign>
</sigml>"""


@pytest.fixture
def zip_file(reopen, tmp_path):
    (path := tmp_path / "mine" / "zip.yaml").write_text(TYPED)
    return path


def named(workspace, gloss):
    (document,) = [each for each in workspace.documents if each.sign.gloss == gloss]
    workspace.open(document)
    return document


def edit(workspace, name, run="", **fields):
    document = named(workspace, name)
    workspace.change(document, replace(document.sign, **fields), "Edit", run)
    return document


def files(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_the_users_folder_is_not_in_the_cache(monkeypatch):
    monkeypatch.delenv("LIPSIGN_DATA", raising=False)
    monkeypatch.delenv("LIPSIGN_HOME", raising=False)
    assert not user_signs_folder().is_relative_to(home())


def test_an_edit_to_a_shipped_sign_goes_to_the_users_folder_and_deleting_it_uncovers_the_original(
    reopen, tmp_path
):
    shipped, workspace = files(tmp_path / "shipped"), reopen()
    with pytest.raises(LipsignError, match="shipped"):
        workspace.delete(named(workspace, "HELLO"))
    workspace.save(edit(workspace, "HELLO", sense="greeting"))
    assert Dictionary.open(tmp_path / "mine").find("HELLO").sense == "greeting"
    workspace.delete(named(workspace, "HELLO"))
    assert named(workspace, "HELLO").sign.sense == ""
    assert sorted(files(tmp_path / "mine")) == [".deleted/.gitignore", ".deleted/hello.1.yaml"]
    assert files(tmp_path / "mine")[".deleted/.gitignore"] == b"*\n"
    workspace.history.undo()
    assert named(reopen(), "HELLO").sign.sense == "greeting"
    assert files(tmp_path / "shipped") == shipped


def test_an_untouched_sign_is_not_written(reopen, zip_file):
    workspace, before = reopen(), zip_file.stat()
    edit(workspace, "ZIP", sense="x")
    workspace.history.undo()
    for document in workspace.documents:
        workspace.save(document)
    assert files(zip_file.parent) == {"zip.yaml": TYPED.encode()}
    assert (zip_file.stat().st_ino, zip_file.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_renaming_moves_the_file_with_its_comments_and_refuses_a_name_in_use(reopen, zip_file):
    workspace = reopen()
    for gloss, cause in ("hello", "already a sign"), (" ", "needs a name"):
        with pytest.raises(LipsignError, match=cause):
            edit(workspace, "ZIP", gloss=gloss)
    workspace.save(edit(workspace, "ZIP", gloss="../ZAP"))
    ((name, content),) = files(zip_file.parent).items()
    assert name.startswith("zap~")
    assert content.decode() == TYPED.replace(" ZIP", "../ZAP")


def test_a_broken_file_is_listed_and_never_overwritten(reopen, zip_file):
    zip_file.write_text("gloss: [")
    workspace = reopen()
    assert [error.path for error in workspace.errors] == [zip_file]
    assert len(workspace.documents) == 2
    workspace.save(*workspace.add([Document(new_sign("zip"))], "New"))
    assert zip_file.read_text() == "gloss: ["
    assert named(reopen(), "ZIP").sign.english == ("zip",)


def test_a_change_on_disk_stops_a_save_and_either_version_can_be_had(reopen, zip_file):
    workspace = reopen()
    document = edit(workspace, "ZIP", sense="mine")
    zip_file.write_text(theirs := TYPED + "sense: theirs\n")
    with pytest.raises(ChangedOnDiskError):
        workspace.save(document)
    assert zip_file.read_text() == theirs
    workspace.save(document, overwrite=True)
    assert load_sign(zip_file).sense == "mine"
    assert (zip_file.parent / ".deleted" / "zip.1.yaml").read_text() == theirs

    edit(workspace, "ZIP", sense="mine again")
    zip_file.write_text(theirs)
    workspace.reload(document)
    assert (document.sign.sense, document.unsaved) == ("theirs", False)
    workspace.history.undo()
    assert document.sign.sense == "mine again"


def test_two_editors_that_make_the_same_sign_do_not_overwrite_each_other(reopen):
    first, second = reopen(), reopen()
    first.save(*first.add([Document(new_sign("zip, one"))], "New"))
    with pytest.raises(ChangedOnDiskError):
        second.save(*second.add([Document(new_sign("zip, two"))], "New"))


def test_a_failed_save_leaves_the_file_and_the_edit(reopen, zip_file, monkeypatch):
    workspace = reopen()
    document = edit(workspace, "ZIP", sense="x")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        workspace.save(document)
    assert files(zip_file.parent) == {"zip.yaml": TYPED.encode()}
    assert workspace.unsaved == [document]


def test_unsaved_edits_are_recovered_but_not_from_an_editor_that_still_runs(reopen, zip_file):
    first = reopen()
    edit(first, "ZIP", gloss="ZAP")
    edit(first, "HELLO", sense="greeting")
    first.add([Document(new_sign("fresh"), doubts=("the thumb",))], "New")
    assert reopen().recovered == []
    first.close()
    second = reopen()
    assert (
        {d.sign for d in second.recovered}
        == {d.sign for d in second.unsaved}
        == {d.sign for d in first.unsaved}
    )
    assert sorted(d.sign.gloss for d in second.documents) == ["FRESH", "HELLO", "PASSPORT", "ZAP"]
    assert named(second, "FRESH").doubts == ("the thumb",)
    second.close()  # it too dies before saving
    third = reopen()
    third.save(named(third, "ZAP"))
    assert files(zip_file.parent) == {"zap.yaml": TYPED.replace(" ZIP", "ZAP").encode()}
    third.close(discard=True)
    assert reopen().recovered == []


@pytest.mark.parametrize("meanwhile", [Path.unlink, lambda path: path.write_text("broken: [")])
def test_an_edit_is_recovered_though_its_file_is_lost(reopen, zip_file, meanwhile):
    first = reopen()
    edit(first, "ZIP", sense="kept")
    first.close()
    meanwhile(zip_file)
    second = reopen()
    second.save(*second.recovered)
    assert named(reopen(), "ZIP").sign.sense == "kept"


def test_a_recovered_edit_knows_that_its_file_changed_meanwhile(reopen, zip_file):
    first = reopen()
    edit(first, "ZIP", sense="kept")
    first.close()
    zip_file.write_text(TYPED + "note: theirs\n")
    assert reopen().recovered[0].changed_on_disk


def test_a_damaged_record_is_reported_and_left(reopen, tmp_path):
    (folder := recovery_folder(tmp_path / "mine")).mkdir(parents=True)
    (record := folder / "a-b.json").write_text("{")
    assert [error.path for error in reopen().errors] == [record]
    assert record.exists()


def test_the_shipped_folder_itself_can_be_edited_in_place(reopen, tmp_path):
    workspace = Workspace(tmp_path / "shipped", tmp_path / "shipped")
    workspace.save(edit(workspace, "HELLO", sense="x"))
    assert sorted(files(tmp_path / "shipped")) == ["hello.yaml", "passport.yaml"]
    assert load_sign(tmp_path / "shipped" / "hello.yaml").sense == "x"


def test_a_folder_that_merely_holds_the_shipped_signs_does_not_edit_them(reopen, tmp_path):
    shipped, workspace = files(tmp_path / "shipped"), Workspace(tmp_path, tmp_path / "shipped")
    workspace.save(edit(workspace, "HELLO", sense="x"))
    assert files(tmp_path / "shipped") == shipped
    assert named(Workspace(tmp_path, tmp_path / "shipped"), "HELLO").sign.sense == "x"


def test_only_a_change_to_the_form_withdraws_a_review(reopen):
    workspace = reopen()
    document = named(workspace, "PASSPORT")
    workspace.change(document, document.sign.reviewed("A", "2027-01-01", "approved"), "Review")
    edit(workspace, "PASSPORT", english=("travel document",))
    workspace.change(
        document, poses.with_hand(document.sign, poses.Cursor(), shape=Handshape("fist")), "Same"
    )
    assert document.sign.status == "approved"
    assert workspace.duplicate(document).sign.status == "unreviewed"
    workspace.change(
        document, poses.with_hand(document.sign, poses.Cursor(), shape=Handshape("two")), "Shape"
    )
    assert document.sign.status == "withdrawn"
    workspace.history.undo()
    assert document.sign.status == "approved"


def test_typing_is_undone_as_one_but_not_past_a_save(reopen):
    workspace = reopen()
    for text in "a", "ab", "abc", "abcd":
        document = edit(workspace, "HELLO", "sense", sense=text)
        if text == "ab":
            workspace.save(document)
    senses = [workspace.history.undo().document.sign.sense for _ in range(2)]
    assert (senses, workspace.history.done) == (["ab", ""], [])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.tuples(st.sampled_from(["edit", "rename", "copy", "delete", "save"]), st.integers(0, 9)),
        max_size=8,
    )
)
def test_undo_and_redo_pass_through_every_state_and_saving_writes_the_last(reopen, tmp_path_factory, steps):
    folder, nothing = tmp_path_factory.mktemp("mine"), tmp_path_factory.mktemp("shipped")
    (folder / "zip.yaml").write_text(TYPED)
    workspace = Workspace(folder, nothing)
    states = [{d.sign for d in workspace.documents}]
    for number, (step, which) in enumerate(steps):
        document = workspace.documents[which % len(workspace.documents)]
        if step == "save":
            workspace.save(document)
            continue
        if step == "delete" and len(workspace.documents) > 1:
            workspace.delete(document)
        elif step == "copy":
            workspace.duplicate(document)
        else:
            edit(workspace, document.sign.gloss, **{"gloss" if step == "rename" else "note": f"N{number}"})
        states.append({d.sign for d in workspace.documents})
    for move, expected in (workspace.history.undo, states[-2::-1]), (workspace.history.redo, states[1:]):
        for state in expected:
            move()
            assert {d.sign for d in workspace.documents} == state
        for document in workspace.unsaved:
            workspace.save(document)
        on_disk = Dictionary.read(folder)
        assert (set(on_disk), on_disk.errors) == ({d.sign for d in workspace.documents}, ())


@pytest.mark.parametrize(
    ("query", "glosses"),
    [
        (Query(), "HELLO PASSPORT ZIP"),
        (Query("P"), "PASSPORT ZIP"),
        (Query(" FAST "), "ZIP"),
        (Query("hook chin"), "ZIP"),
        (Query("hook chest"), ""),
        (Query(handshape="flat"), "HELLO PASSPORT"),
        (Query(location="palm"), "PASSPORT"),
        (Query(evidence="recording"), "HELLO"),
        (Query(evidence="none"), "ZIP"),
        (Query(status="approved"), "HELLO"),
        (Query(own=True), "HELLO ZIP"),
    ],
)
def test_search(reopen, zip_file, query, glosses):
    workspace, index = reopen(), Index()
    index.search(workspace.documents, Query())
    hello = named(workspace, "HELLO")
    workspace.change(hello, hello.sign.reviewed("A", "2027-01-01", "approved"), "Review")
    assert [d.sign.gloss for d in index.search(workspace.documents, query)] == glosses.split()


def test_an_import_never_takes_the_place_of_a_sign_and_an_export_reads_back(reopen, tmp_path):
    (path := tmp_path / "signs.sigml").write_text(SIGML)
    documents, failures = read_notation([path, tmp_path / "absent.sigml"], "Auslan")
    assert [("odd" in failures[0]), ("absent.sigml" in failures[1])] == [True, True]
    (added,) = reopen().add(documents, "Import")
    assert (added.sign.gloss, added.sign.dominant_handshape) == ("hello-2", "fist")
    export_sign(added.sign, tmp_path / "out.yaml")
    assert load_sign(tmp_path / "out.yaml") == added.sign
