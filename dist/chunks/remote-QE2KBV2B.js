import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-X7OGTVC6.js";import"./chunk-DEM3MP65.js";import"./chunk-S42IV6V5.js";import"./chunk-ROMHARZL.js";import"./chunk-GPY5QVW7.js";import"./chunk-U7LMW5W6.js";
import"./chunk-TZHZGM6Z.js";import"./chunk-6G4RFP5J.js";import"./chunk-S3GJCILB.js";import"./chunk-Z5XEYNW7.js";import"./chunk-T2MJULNJ.js";import"./chunk-5ZLWICUL.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};
