// The built package has fast-xml-parser without some of its code. The source has all of it, and so gives the answers.
import { expect, test } from 'vitest';
import { parseXml as parseTrimmed } from '../../dist/files/xml.js';
import { parseXml } from '../../plugins/files/xml.js';

function outcomeOf(parse, text) {
  try {
    return parse(text, 'a.xml');
  } catch (error) {
    return `${error.name}: ${error.message}`;
  }
}

test.each([
  '<?xml version="1.1"?><!DOCTYPE a SYSTEM "a.dtd"><a><?xml version="1.0"?><?b c="d"?></a>',
  '<a b="0x1f" c="true"><d>12</d><e>1e3</e><![CDATA[7]]></a>',
  '<a b="&lt;&#10;&euro;&none;">&amp;&nbsp;<data>1,2<chunk x="1">&#51;</chunk></data></a>',
  '<a><!DOCTYPE b [<!ENTITY c "d">]>&c;</a>',
  '<a><data><!DOCTYPE b><b/></data></a>',
])('the built parser reads %s as the whole one does', (text) => {
  expect(outcomeOf(parseTrimmed, text)).toEqual(outcomeOf(parseXml, text));
});
