# Writes the TOML files under FROM into the C++ file TO.
file(GLOB files RELATIVE ${FROM} ${FROM}/*/*.toml)
set(entries "")
foreach(file ${files})
  get_filename_component(rules ${file} DIRECTORY)
  get_filename_component(topic ${file} NAME_WE)
  file(READ ${FROM}/${file} text)
  string(APPEND entries "    {\"${rules}\", \"${topic}\", R\"toml(${text})toml\"},\n")
endforeach()
file(WRITE ${TO} "#include \"volley/tables/built_in.hpp\"\n\n"
     "static constexpr volley::BuiltInFile files[] = {\n${entries}};\n\n"
     "std::span<const volley::BuiltInFile> volley::built_in_files() { return files; }\n")
