"""From the kernel's Python source to machine code that can be called.

`compiler` runs Numba in a child process and yields object code, `cache` keeps that on disk, and
`loader` maps it into this process. So a running program never imports Numba, and compiling neither
swells it nor blocks its threads.
"""
