about: The stand-ins misbehave on this word.
source: exit
expect:
  dxc: {message: Unexpected}
  clang: {message: invalid parameter}
