about: The stand-ins misbehave on this word.
source: crash
expect:
  dxc: {message: Unexpected}
  clang: {message: invalid parameter}
