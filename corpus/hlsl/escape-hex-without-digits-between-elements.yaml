about: A hexadecimal escape does not look for its digits in the next literal.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("SRV(t1)\x" "CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-escape-without-digits}
  clang: {id: err_hex_escape_no_digits}
