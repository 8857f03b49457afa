about: clang refuses a repeated register before it reads the number.
source: CBV(b0, b09)
expect:
  dxc: {code: 4612, message: "Parameter 'shader register' can be specified only once"}
  clang: {message: "same parameter 'b register'"}
