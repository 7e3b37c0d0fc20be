//! Writes `tallykit.cs`: csbindgen's functions and structs from `src/ffi`, and then the macros of the
//! header, which must have been generated. csbindgen would drop negative constants and the statuses.

use std::fs;
use std::path::Path;

const NAMESPACE: &str = "Tallykit";
const CLASS: &str = "Native";
/// The header's private macro for a cast.
const CAST: &str = "TALLY_U32_";

const OPENING: &str = "\
// tallykit for C#. MIT OR Apache-2.0. Compile it with unsafe code allowed.
//
// The names are those of tallykit.h, and the conventions that open it hold here too. Also:
// - Text is UTF-8, and its length is in bytes: pass the Length of Encoding.UTF8.GetBytes(text).
// - tally_status_message returns the library's own bytes. Copy them, and never free them.
// - An array of structs or pointers is a row of fields, so C's sheet.frames[i] is
//   (&sheet.frames_0)[i].
// - A callback is a void*, from Marshal.GetFunctionPointerForDelegate on a Cdecl delegate with the
//   signature in tallykit.h. Keep that delegate alive for as long as the library may call it.
//   Under Unity's IL2CPP its method must be static, and have [AOT.MonoPInvokeCallback].
//
// Generated from src/ffi. To refresh it: UPDATE_HEADER=1 cargo test --test c
";

/// `NativeLibrary.SetDllImportResolver` would do too, but an assembly may have only one of those, and
/// this file is compiled into the user's.
const RESOLVER: &str = r#"
#if NETCOREAPP3_0_OR_GREATER
        // .NET looks for a library beside the assembly's file. Godot's editor loads assemblies from
        // memory, so there is no such file. This is asked only after the usual search has failed.
        static Native()
        {
            var context = System.Runtime.Loader.AssemblyLoadContext.GetLoadContext(typeof(Native).Assembly);
            if (context != null) context.ResolvingUnmanagedDll += LoadFromBaseDirectory;
        }

        static IntPtr LoadFromBaseDirectory(System.Reflection.Assembly assembly, string name)
        {
            if (name != __DllName) return IntPtr.Zero;
            string file = RuntimeInformation.IsOSPlatform(OSPlatform.Windows) ? "tallykit.dll"
                : RuntimeInformation.IsOSPlatform(OSPlatform.OSX) ? "libtallykit.dylib" : "libtallykit.so";
            string path = System.IO.Path.Combine(AppContext.BaseDirectory, file);
            return System.IO.File.Exists(path) ? NativeLibrary.Load(path) : IntPtr.Zero;
        }
#endif
"#;

pub fn generate(out: &Path) {
    let header = fs::read_to_string(out.join("tallykit.h")).unwrap();
    let files = crate::files("src/ffi", "rs");
    let sources: Vec<_> = files.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    let rust = sources.concat();

    let mut builder = csbindgen::Builder::new();
    for (index, source) in sources.iter().enumerate() {
        let unroll = |line| unrolled(line, &header).unwrap_or_else(|| format!("{line}\n"));
        let input = out.join(format!("csharp_{index}.rs"));
        fs::write(&input, source.lines().map(unroll).collect::<String>()).unwrap();
        builder = builder.input_extern_file(input);
    }
    let path = out.join("tallykit.cs");
    builder
        .csharp_namespace(NAMESPACE)
        .csharp_class_name(CLASS)
        .csharp_class_accessibility("public")
        .csharp_dll_name("tallykit")
        // There Unity links the static library into the player.
        .csharp_dll_name_if("(UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR", "__Internal")
        // Mono's compiler and older Unity have neither.
        .csharp_use_function_pointer(false)
        .csharp_use_nint_types(false)
        .csharp_file_header(OPENING)
        .csharp_file_footer(macros(&header, &rust))
        .generate_csharp_file(&path)
        .unwrap();

    // csbindgen keeps Rust's escape in `r#match`.
    let text = fs::read_to_string(&path).unwrap().replace(" r#", " ");
    // The pragmas name warnings that Mono does not know, which is itself a warning. One is for
    // pointers to managed types, and one for names of only small letters: there are none of either.
    let mut lines: Vec<_> =
        text.lines().map(str::trim_end).filter(|line| !line.starts_with("#pragma")).collect();
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    fs::write(&path, lines.join("\n") + "\n").unwrap();
}

/// A field that is an array of structs or pointers, as one field for each element. C# has inline
/// arrays only of numbers, and csbindgen gives any other the wrong size.
fn unrolled(line: &str, header: &str) -> Option<String> {
    let (name, array) = line.strip_prefix("    pub ")?.strip_suffix("],")?.split_once(": [")?;
    let (element, length) = array.split_once("; ")?;
    let defined = |line| str::strip_prefix(line, &format!("#define {length} "));
    let length: usize = header.lines().find_map(defined).unwrap_or(length).parse().unwrap();
    Some(if element.starts_with("tally_") || element.starts_with('*') {
        (0..length).map(|index| format!("    pub {name}_{index}: {element},\n")).collect()
    } else {
        format!("    pub {name}: [{element}; {length}],\n")
    })
}

/// The rest of the class: each macro of the header that has a value, under its comment, and
/// then the resolver.
fn macros(header: &str, rust: &str) -> String {
    let mut members = String::new();
    let mut comment = String::new();
    for line in header.lines() {
        if let Some(text) = line.strip_prefix("//") {
            comment += &format!("        ///{}\n", text.replace('&', "&amp;").replace('<', "&lt;"));
            continue;
        }
        let definition = line.strip_prefix("#define ").and_then(|rest| rest.split_once(' '));
        if let Some((name, value)) = definition.filter(|(name, _)| !name.starts_with(CAST)) {
            if !comment.is_empty() {
                members += &format!("        /// <summary>\n{comment}        /// </summary>\n");
            }
            members += &format!("        public {};\n", member(name, value, rust));
        }
        comment.clear();
    }
    let class = format!("public static unsafe partial class {CLASS}");
    format!("\nnamespace {NAMESPACE}\n{{\n    {class}\n    {{\n{members}{RESOLVER}    }}\n}}\n")
}

fn member(name: &str, value: &str, rust: &str) -> String {
    if let Some((name, argument)) = name.split_once('(') {
        // A `long` takes both an `int` and a `uint`, as the macro does.
        let value = value.replace(CAST, "(uint)");
        return format!("static uint {name}(long {argument} => unchecked{value}");
    }
    // A size is an `int`, as the length of an array is in C#.
    let types = [("u32", "uint"), ("u8", "byte")];
    let found = types.iter().find(|(from, _)| rust.contains(&format!("const {name}: {from} ")));
    format!("const {} {name} = {value}", found.map_or("int", |(_, to)| to))
}
