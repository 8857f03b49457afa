about: The stand-ins misbehave on this word.
source: flood
expect:
  dxc: {message: Unexpected}
  clang: {message: invalid parameter}
