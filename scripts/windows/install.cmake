# One folder, as a zip, that may be put anywhere.
install(TARGETS volley DESTINATION .)
install(FILES README.md CHANGELOG.md DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
install(DIRECTORY docs examples DESTINATION . PATTERN library EXCLUDE)
install_notices(licences .txt mingw-w64-common)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME volley-windows)
# Windows makes a folder of the zip's name when it unpacks one.
set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
