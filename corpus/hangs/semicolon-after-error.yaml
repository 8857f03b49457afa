about: A final semicolon hangs clang if the element before it failed.
source: CBV();
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: hung
