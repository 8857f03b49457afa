about: The text of a macro is located in its header.
args: -T cs_6_0 -E main
hlsl: |
  #include "inc/rs.hlsli"
  [RootSignature(RS)]
  [numthreads(1, 1, 1)] void main() {}
files:
  inc/rs.hlsli: |
    #pragma once
    #define RS "SRV(t0), " \
               "CBV(xx)"
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
