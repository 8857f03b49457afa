about: A stray byte does not hang clang if a good element stands between it and the error.
source: CBV(), SRV(t0);
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: {message: "mandatory parameter 'b register'"}
