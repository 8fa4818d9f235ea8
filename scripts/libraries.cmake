# Finds the libraries that volley is built on. The installed package runs this too, for the program that links it.

if(VOLLEY_STATIC)
  set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
endif()
find_package(SQLiteCpp REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)

# We compile fmt ourselves, once, so only its headers are wanted.
find_path(volley_fmt_headers fmt/format.h REQUIRED)
add_library(volley::fmt INTERFACE IMPORTED)
set_target_properties(volley::fmt PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${volley_fmt_headers}")

# A target for each of these pkg-config modules, with what a static link needs too if that is wanted.
function(volley_find name)
  pkg_check_modules(volley_${name} REQUIRED QUIET ${ARGN})
  set(found volley_${name})
  if(VOLLEY_STATIC)
    set(found volley_${name}_STATIC)
  endif()
  add_library(volley::${name} INTERFACE IMPORTED)
  set_target_properties(volley::${name} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "${${found}_INCLUDE_DIRS}"
                                                   INTERFACE_LINK_LIBRARIES "${${found}_LDFLAGS}")
endfunction()

volley_find(gmp gmpxx)
volley_find(utf8proc libutf8proc)
volley_find(cmark libcmark-gfm)

# Its pkg-config file names the extensions last, but they need the rest.
get_target_property(cmark_libraries volley::cmark INTERFACE_LINK_LIBRARIES)
set_property(TARGET volley::cmark PROPERTY INTERFACE_LINK_LIBRARIES -lcmark-gfm-extensions ${cmark_libraries})

# libcsv has neither a CMake config nor a pkg-config file.
find_path(volley_csv_headers csv.h REQUIRED)
find_library(volley_csv_library csv REQUIRED)
add_library(volley::csv UNKNOWN IMPORTED)
set_target_properties(volley::csv PROPERTIES IMPORTED_LOCATION "${volley_csv_library}"
                                             INTERFACE_INCLUDE_DIRECTORIES "${volley_csv_headers}")
