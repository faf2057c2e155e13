import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-6ZQIWW5S.js";import"./chunk-TCJYH55G.js";import"./chunk-S42IV6V5.js";import"./chunk-44EVRRQJ.js";import"./chunk-SKYDKVQF.js";import"./chunk-U3VH4YWY.js";
import"./chunk-MBVXBWC3.js";import"./chunk-G7GFXSNC.js";import"./chunk-6ZOTA6TI.js";import"./chunk-OI7D4NNW.js";import"./chunk-OYNEQ4PP.js";import"./chunk-5ZLWICUL.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};
