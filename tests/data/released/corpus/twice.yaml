about: The stand-ins misbehave on this word.
source: twice
expect:
  dxc: {message: Unexpected}
  clang: {message: invalid parameter}
