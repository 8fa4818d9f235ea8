// Debian ships no static toml++, so its implementation is built once, here.
#define TOML_IMPLEMENTATION
#include <toml++/toml.h>
