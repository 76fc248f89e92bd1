#error "Only GCC has pb_ds, and this g++ is another compiler. Install GCC (on macOS: brew install gcc), and name it as cpp.compiler: see docs/reference/programs.md"
