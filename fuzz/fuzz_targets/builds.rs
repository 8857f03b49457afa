//! The readers of scripts, logs and projects. The first byte picks the kind of file, and each of the
//! others a piece of text.
#![no_main]

// In both lists, `~` separates the pieces.
const SCRIPT: &str = "dxc ~ -T cs_6_0 ~ -I~ -D~ a.hlsl~ ~\n~\r~\"~'~\\~`~^~&~&&~|~;~(~)~{~}~<<~>~#~=~:~!~é~A~$~$A~\
    ${~$(~:-~%~%A%~%%f~set ~if ~else ~then ~fi~for ~do ~done~case ~esac~goto ~call ~cd ~dirname ~cmd /c ~sh -c ~[1/2] ~\
    $'~<(~,~env -C ~/a ~##[command]~echo ";
const PROJECT: &str = "<ItemGroup>~</ItemGroup>~<PropertyGroup~</PropertyGroup>~<A>~</A>~<FxCompile Include=\"a.hlsl\"~\
    </FxCompile>~<Import Project=\"~ Condition=\"~ AdditionalOptions=\"~\"~>~/>~'~(~)~$(~%(~$(A)~A~.~,~;~%~é~==~!~ and ~\
    Exists~&amp;~Contains~ ~@(~@(FxCompile)~->~*~ Update=\"~ Remove=\"~ Exclude=\"";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((kind, bytes)) = bytes.split_first() else { return };
    let extension = ["bat", "sh", "log", "vcxproj"][usize::from(kind % 4)];
    let is_project = extension == "vcxproj";
    let pieces: Vec<_> = if is_project { PROJECT } else { SCRIPT }.split('~').collect();
    let text: String = bytes.iter().map(|byte| pieces[usize::from(*byte) % pieces.len()]).collect();
    let path =
        std::env::temp_dir().join(format!("rootsig-fuzz-{}.{extension}", std::process::id()));
    std::fs::write(&path, if is_project { format!("<Project>{text}</Project>") } else { text })
        .unwrap();
    // A small cap keeps each run short.
    rootsig::builds::errors_in(&path, Some(1 << 20));
    std::fs::remove_file(path).unwrap();
});
