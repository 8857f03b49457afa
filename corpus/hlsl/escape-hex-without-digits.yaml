about: A hexadecimal escape needs a digit, and clang goes on to parse a NUL in its place.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)\x")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-escape-without-digits}
  clang: {id: err_hex_escape_no_digits}
