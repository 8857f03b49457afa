about: clang reports an error in each element, where DXC stops at the first.
source: CBV(), SRV(), UAV()
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: {message: "mandatory parameter 'u register'"}
