about: Under -T rootsig, an error and its note are in the header that defines the macro.
args: -T rootsig_1_1 -E RS
hlsl: |
  #include "rs.hlsli"
files:
  rs.hlsli: |
    #define RS "CBV(b0), " \
               "CBV(b0)"
expect:
  dxc: {id: dxc-overlap}
  clang: {id: err_hlsl_resource_range_overlap}
