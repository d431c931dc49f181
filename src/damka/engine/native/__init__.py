"""From the kernel's Python source to machine code that can be called.

`portable` has Numba turn the source into LLVM bitcode, normally while the package is built.
`compiler` makes object code of that for a rule set and this processor, `cache` keeps it on disk,
and `loader` maps it into this process. The compiler runs in a child process, so that it neither
swells a running program nor blocks its threads.
"""
