import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{n as a,o as b,p as c,q as d}from"./chunk-U7LMW5W6.js";import"./chunk-TZHZGM6Z.js";import"./chunk-Z5XEYNW7.js";import"./chunk-T2MJULNJ.js";import"./chunk-5ZLWICUL.js";export{a as branchRef,d as evaluate,b as taskOf,c as unreadVerdict};
