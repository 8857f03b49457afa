about: A text cut off after a register's letter hangs clang.
source: CBV(b
expect:
  dxc: {id: dxc-unexpected-token, message: "'b'"}
  clang: hung
