about: The stand-ins misbehave on this word.
source: garbage
expect:
  dxc: {message: Unexpected}
  clang: {message: invalid parameter}
