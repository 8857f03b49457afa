about: The stand-ins misbehave on this word.
source: sleep
expect:
  dxc: {message: Unexpected}
  clang: {message: invalid parameter}
