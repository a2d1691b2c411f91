//! Files are written whole or not at all, and never over what they were made from.

use std::fs;

use crate::folder::Folder;

#[test]
fn a_drawing_never_takes_the_place_of_the_maps_own_picture() {
    let folder = Folder::new();
    folder.answer("map draw --draw vale.png");
    let picture = fs::read(folder.path().join("vale.png")).unwrap();
    let map = "wayfare-map = 1\nscale = '6 mi'\nkey = { g = 'moor' }\ngrid = { rows = 'gg' }
        picture = { file = 'vale.png', top-left = [0, 0], bottom-right = [3, 3] }";
    let folder = folder.with("vale.toml", map);
    for command in ["map draw vale.toml --draw vale.png", "route 0101 0201 --map vale.toml --draw ./vale.png"]
    {
        assert!(folder.complaint(2, command).contains("made from"), "{command}");
    }
    assert_eq!(folder.answer("map draw vale.toml"), "Drew vale-drawn.png.\n");
    assert!(fs::read(folder.path().join("vale.png")).unwrap() == picture);
}

#[cfg(unix)]
mod on_unix {
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    use super::*;

    #[test]
    fn a_write_that_fails_halfway_leaves_all_as_it_was() {
        let folder = Folder::new();
        folder.answer("map draw --draw old.svg");
        let old = fs::read(folder.path().join("old.svg")).unwrap();
        for command in
            ["party new", "rules new", "map convert", "play new c", "map draw --secrets --draw old.svg"]
        {
            // A limit on the size of files stands in for a full disk.
            let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {command}");
            let mut shell = Command::new("sh");
            let output = shell
                .args(["-c", &script, env!("CARGO_BIN_EXE_wayfare")])
                .current_dir(folder.path())
                .output();
            assert!(String::from_utf8_lossy(&output.unwrap().stderr).contains("cannot write"), "{command}");
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "{command}");
        }
        assert!(fs::read(folder.path().join("old.svg")).unwrap() == old);
    }

    #[test]
    fn new_files_have_the_usual_mode_and_replaced_ones_keep_theirs() {
        let folder = Folder::new().with("usual", "").with("mine.svg", "");
        let mode = |name: &str| fs::metadata(folder.path().join(name)).unwrap().permissions().mode() & 0o777;
        folder.answer("play new c");
        assert_eq!(mode("c"), mode("usual"));

        fs::set_permissions(folder.path().join("mine.svg"), fs::Permissions::from_mode(0o600)).unwrap();
        symlink("mine.svg", folder.path().join("link.svg")).unwrap();
        folder.answer("map draw --draw link.svg");
        assert_eq!(mode("mine.svg"), 0o600);
        assert!(fs::read_to_string(folder.path().join("mine.svg")).unwrap().starts_with("<svg"));
    }
}
