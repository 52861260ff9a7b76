<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-make24-backup">
    <comment>Make 24 backup</comment>
    <comment xml:lang="zh_CN">算24点备份</comment>
    <icon name="make24"/>
    <glob pattern="*.make24"/>
  </mime-type>
</mime-info>
