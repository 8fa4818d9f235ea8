# The engine as a WebAssembly module for a worker, installed with the notices of its libraries.
add_executable(volley)
target_link_libraries(volley PRIVATE volley-page-main)
set_target_properties(volley PROPERTIES OUTPUT_NAME engine)
target_link_options(volley PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
                    -sEXPORTED_FUNCTIONS=_volley_reply,_free -sEXPORTED_RUNTIME_METHODS=FS,UTF8ToString,stringToNewUTF8)

install(FILES ${PROJECT_BINARY_DIR}/engine.js ${PROJECT_BINARY_DIR}/engine.wasm DESTINATION worker)
install(FILES LICENSE DESTINATION licences RENAME volley.txt)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/LICENSE DESTINATION licences RENAME emscripten.txt)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT DESTINATION licences RENAME musl.txt)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT DESTINATION licences RENAME libcxx.txt)
install_notices(licences .txt)
