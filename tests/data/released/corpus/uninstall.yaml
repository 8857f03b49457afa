about: The stand-ins misbehave on this word.
source: uninstall
expect:
  dxc: {message: Unexpected}
  clang: {message: invalid parameter}
