about: The program has been deleted when this case runs.
source: vanished
expect:
  dxc: {message: Unexpected}
  clang: {message: invalid parameter}
