about: A hexadecimal escape with no digits does not count as an empty signature.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("\x")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-escape-without-digits}
  clang: {id: err_hex_escape_no_digits}
